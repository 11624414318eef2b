import java.io.*;

public class Concat {
    static StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));

    static int next() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = next(), q = next();
        long[] sums = new long[n + 1];
        for (int i = 1; i <= n; i++) sums[i] = sums[i - 1] + next();
        String answer = "";
        while (q-- > 0) {
            int l = next(), r = next();
            answer += (sums[r] - sums[l - 1]) + "\n";  // slow
        }
        System.out.print(answer);
    }
}
