// For each square, keep the most cheers with which the dragon can leave it going right or down.
import java.util.Arrays;

class Solution {
    private static final int UNREACHED = -1_000_000_000;

    public int solution(int[][] market) {
        int rows = market.length;
        int columns = market[0].length;
        int[] goingDown = new int[columns];
        Arrays.fill(goingDown, UNREACHED);
        goingDown[0] = 0;
        for (int r = 0; r < rows; r++) {
            int goingRight = UNREACHED;
            for (int c = 0; c < columns; c++) {
                int crowd = market[r][c];
                int fromLeft = goingRight;
                int fromAbove = goingDown[c];
                if (crowd == -1) {
                    goingRight = UNREACHED;
                    goingDown[c] = UNREACHED;
                } else {
                    goingRight = Math.max(fromLeft, fromAbove + crowd);
                    goingDown[c] = Math.max(fromAbove, fromLeft + crowd);
                }
            }
        }
        // The two corners hold 0, so a turn on either of them changes nothing.
        return Math.max(goingDown[columns - 1], -1);
    }
}
