// Simulate each second, totalling the drops given and received before changing any cell.
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import java.util.StringJoiner;

public class Main {
    private static final int WAX = -1;
    private static final int[][] DIRECTIONS = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

    private record Cell(int row, int col) {}

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt();
        int cols = in.nextInt();
        int seconds = in.nextInt();
        int[][] paper = new int[rows][cols];
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                paper[row][col] = in.nextInt();
            }
        }

        for (int second = 0; second < seconds; second++) {
            spread(paper);
        }
        print(paper);
    }

    private static void spread(int[][] paper) {
        int rows = paper.length;
        int cols = paper[0].length;
        int[][] given = new int[rows][cols];
        int[][] received = new int[rows][cols];
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                List<Cell> receivers = drierNeighbors(paper, row, col);
                int share = paper[row][col] / (receivers.size() + 1);
                for (Cell receiver : receivers) {
                    given[row][col] += share;
                    received[receiver.row()][receiver.col()] += share;
                }
            }
        }

        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                paper[row][col] = nextAmount(paper[row][col], given[row][col], received[row][col]);
            }
        }
    }

    private static int nextAmount(int amount, int given, int received) {
        boolean dries = amount > 0 && given == 0 && received == 0;
        return dries ? amount - 1 : amount - given + received;
    }

    private static List<Cell> drierNeighbors(int[][] paper, int row, int col) {
        List<Cell> neighbors = new ArrayList<>();
        for (int[] step : DIRECTIONS) {
            int nextRow = row + step[0];
            int nextCol = col + step[1];
            if (absorbs(paper, nextRow, nextCol) && paper[nextRow][nextCol] < paper[row][col]) {
                neighbors.add(new Cell(nextRow, nextCol));
            }
        }
        return neighbors;
    }

    private static boolean absorbs(int[][] paper, int row, int col) {
        boolean inside = row >= 0 && row < paper.length && col >= 0 && col < paper[0].length;
        return inside && paper[row][col] != WAX;
    }

    private static void print(int[][] paper) {
        for (int[] row : paper) {
            StringJoiner line = new StringJoiner(" ");
            for (int amount : row) {
                line.add(Integer.toString(amount));
            }
            System.out.println(line);
        }
    }
}
