// Reduce each turn to 0-3 clockwise quarter turns and apply them one at a time.
class Solution {
    private static final String CLOCKWISE_ARROWS = "^>v<";

    public String[] solution(String[] wall, int[][] turns) {
        char[][] tiles = new char[wall.length][];
        for (int row = 0; row < wall.length; row++) {
            tiles[row] = wall[row].toCharArray();
        }

        for (int[] turn : turns) {
            // Unlike %, floorMod maps a counterclockwise turn to its clockwise equivalent.
            int quarters = Math.floorMod(turn[3], 4);
            for (int i = 0; i < quarters; i++) {
                rotateClockwise(tiles, turn[0], turn[1], turn[2]);
            }
        }

        String[] answer = new String[tiles.length];
        for (int row = 0; row < tiles.length; row++) {
            answer[row] = new String(tiles[row]);
        }
        return answer;
    }

    private static void rotateClockwise(char[][] tiles, int top, int left, int size) {
        char[][] rotated = new char[size][size];
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                rotated[column][size - 1 - row] = turnTile(tiles[top + row][left + column]);
            }
        }
        for (int row = 0; row < size; row++) {
            System.arraycopy(rotated[row], 0, tiles[top + row], left, size);
        }
    }

    private static char turnTile(char tile) {
        int direction = CLOCKWISE_ARROWS.indexOf(tile);
        return direction < 0 ? tile : CLOCKWISE_ARROWS.charAt((direction + 1) % 4);
    }
}
