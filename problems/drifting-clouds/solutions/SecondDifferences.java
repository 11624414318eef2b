// A cloud's rain is a trapezoid along its path: mark the four bends, then sum up three times.
class Solution {
    public long[][] solution(int[][] water, int[][] clouds, String winds) {
        int rows = water.length, columns = water[0].length;
        long[][] east = new long[rows][columns];
        long[][] south = new long[columns][rows]; // transposed, so that these move east too
        for (int i = 0; i < clouds.length; i++) {
            int top = clouds[i][0], left = clouds[i][1];
            int bottom = clouds[i][2], right = clouds[i][3];
            int hours = clouds[i][4], rain = clouds[i][5];
            if (winds.charAt(i) == 'E') {
                markBends(east, top, left, right, hours, rain);
                markBends(east, bottom + 1, left, right, hours, -rain);
            } else {
                markBends(south, left, top, bottom, hours, rain);
                markBends(south, right + 1, top, bottom, hours, -rain);
            }
        }
        sumUp(east);
        sumUp(south);

        long[][] answer = new long[rows][columns];
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                answer[r][c] = water[r][c] + east[r][c] + south[c][r];
            }
        }
        return answer;
    }

    private void markBends(long[][] grid, int row, int first, int last, int hours, int rain) {
        add(grid, row, first, rain);
        add(grid, row, last + 1, -rain);
        add(grid, row, first + hours, -rain);
        add(grid, row, last + 1 + hours, rain);
    }

    private void add(long[][] grid, int row, int column, int amount) {
        if (row < grid.length && column < grid[0].length) grid[row][column] += amount;
    }

    // Twice along each row, and once down each column.
    private void sumUp(long[][] grid) {
        for (int r = 0; r < grid.length; r++) {
            long slope = 0, height = 0;
            for (int c = 0; c < grid[r].length; c++) {
                slope += grid[r][c];
                height += slope;
                grid[r][c] = height + (r > 0 ? grid[r - 1][c] : 0);
            }
        }
    }
}
