// Keep the rectangle in which the treasure may lie, and dig at its centre.
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int top = 1, bottom = in.nextInt();
        int left = 1, right = in.nextInt();
        while (true) {
            int row = (top + bottom + 1) / 2, col = (left + right + 1) / 2;
            System.out.println("? " + row + " " + col);
            System.out.flush();
            String answer = in.next();
            if (answer.equals("HERE")) return;
            // A range that is not narrowed keeps its centre, which is then the right one.
            if (answer.startsWith("N")) bottom = row - 1;
            if (answer.startsWith("S")) top = row + 1;
            if (answer.endsWith("W")) right = col - 1;
            if (answer.endsWith("E")) left = col + 1;
        }
    }
}
