// Backtrack over every order of songs that fits the limit, trying each song as the finale.
class Solution {
    private int[] lengths;
    private int[] cheers;
    private int[][] gaps;
    private boolean[] played;

    public int solution(int[] lengths, int[] cheers, int[][] gaps, int limit) {
        this.lengths = lengths;
        this.cheers = cheers;
        this.gaps = gaps;
        this.played = new boolean[lengths.length];

        int best = 0;
        for (int opener = 0; opener < lengths.length; opener++) {
            best = Math.max(best, bestCheersFrom(opener, limit));
        }
        return best;
    }

    private int bestCheersFrom(int song, int minutesLeft) {
        int minutesAfter = minutesLeft - lengths[song];
        if (minutesAfter < 0) {
            return 0;
        }

        // Stopping here makes this song the finale, which can beat playing a weaker one after it.
        int best = 2 * cheers[song];
        played[song] = true;
        for (int next = 0; next < lengths.length; next++) {
            if (!played[next]) {
                int rest = bestCheersFrom(next, minutesAfter - gaps[song][next]);
                best = Math.max(best, cheers[song] + rest);
            }
        }
        played[song] = false;
        return best;
    }
}
