// Sort the showers, merge them into spells, and keep the time until which the hay is wet.
import java.io.*;
import java.util.*;

public class Main {
    private static final StreamTokenizer in =
            new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    private static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int count = nextInt(), season = nextInt();
        int[][] showers = new int[count][];
        for (int i = 0; i < count; i++) showers[i] = new int[] {nextInt(), nextInt()};
        Arrays.sort(showers, (a, b) -> Integer.compare(a[0], b[0]));

        long wetUntil = 0, dry = 0, longest = 0;
        int next = 0;
        while (next < count) {
            long start = showers[next][0], end = start;
            while (next < count && showers[next][0] <= end) {
                end = Math.max(end, showers[next][1]);
                next++;
            }
            long gap = Math.max(0, start - wetUntil);
            dry += gap;
            longest = Math.max(longest, gap);
            wetUntil = Math.max(wetUntil, end + (end - start));
        }
        long lastGap = Math.max(0, season - wetUntil);
        System.out.println((dry + lastGap) + " " + Math.max(longest, lastGap));
    }
}
