// Full laps all cost the same, and prefix sums over two laps price the sections left over.
import java.io.*;
import java.util.*;

public class Main {
    private static int[] readInts(BufferedReader in) throws IOException {
        StringTokenizer tokens = new StringTokenizer(in.readLine());
        int[] values = new int[tokens.countTokens()];
        for (int i = 0; i < values.length; i++) {
            values[i] = Integer.parseInt(tokens.nextToken());
        }
        return values;
    }

    // With two laps, a stretch that passes the last section is still a single range.
    private static long[] twoLapPrefixSums(int[] tolls) {
        long[] prefix = new long[2 * tolls.length + 1];
        for (int i = 0; i < 2 * tolls.length; i++) {
            prefix[i + 1] = prefix[i] + tolls[i % tolls.length];
        }
        return prefix;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int[] counts = readInts(in);
        int sectionCount = counts[0];
        int tripCount = counts[1];
        int[] tolls = readInts(in);
        long[] prefix = twoLapPrefixSums(tolls);
        long lapCost = prefix[sectionCount] - Arrays.stream(tolls).max().getAsInt();

        StringBuilder out = new StringBuilder();
        for (int i = 0; i < tripCount; i++) {
            int[] trip = readInts(in);
            int start = trip[0] - 1;
            int laps = trip[1] / sectionCount;
            int leftOver = trip[1] % sectionCount;
            out.append(laps * lapCost + prefix[start + leftOver] - prefix[start]).append('\n');
        }
        System.out.print(out);
    }
}
