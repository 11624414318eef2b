// Row-by-row DP, memoised on the pads in the row above and the pads each column still needs.
import java.io.*;
import java.util.*;

public class Main {
    // A column needs at most 4 pads, so all eight needs fit in one int.
    private static final int BITS_PER_NEED = 3;
    private static final int NEED_MASK = (1 << BITS_PER_NEED) - 1;

    private record State(int row, int above, int needs) {}

    private final int size;
    private final String[] roof;
    private final int[] chimneys;
    private final List<List<Integer>> layouts = new ArrayList<>();
    private final Map<State, Long> memo = new HashMap<>();

    private Main(String[] roof, int[] rowPads) {
        this.roof = roof;
        size = roof.length;
        chimneys = new int[size];
        for (int row = 0; row < size; row++) {
            chimneys[row] = Integer.parseInt(roof[row].replace('.', '0').replace('#', '1'), 2);
            layouts.add(rowLayouts(chimneys[row], rowPads[row]));
        }
    }

    // The left column is the highest bit, so descending masks are in the order of the plans.
    private List<Integer> rowLayouts(int blocked, int padCount) {
        List<Integer> result = new ArrayList<>();
        for (int pads = (1 << size) - 1; pads >= 0; pads--) {
            boolean spaced = (pads & (pads << 1)) == 0;
            if (spaced && (pads & blocked) == 0 && Integer.bitCount(pads) == padCount) {
                result.add(pads);
            }
        }
        return result;
    }

    private boolean fitsBelow(int row, int above, int pads) {
        if (row == 0) {
            return true;
        }
        int exposedAbove = above & ~chimneys[row];
        int exposedBelow = pads & ~chimneys[row - 1];
        int corners = (exposedAbove << 1) | (exposedAbove >> 1);
        return (above & pads) == 0 && (corners & exposedBelow) == 0;
    }

    private Optional<State> place(State state, int pads) {
        if (!fitsBelow(state.row(), state.above(), pads)) {
            return Optional.empty();
        }
        int needs = state.needs();
        for (int rest = pads; rest != 0; rest &= rest - 1) {
            int shift = Integer.numberOfTrailingZeros(rest) * BITS_PER_NEED;
            if (((needs >> shift) & NEED_MASK) == 0) {
                return Optional.empty();
            }
            needs -= 1 << shift;
        }
        return Optional.of(new State(state.row() + 1, pads, needs));
    }

    private long countPlans(State state) {
        if (state.row() == size) {
            return state.needs() == 0 ? 1 : 0;
        }
        Long known = memo.get(state);
        if (known != null) {
            return known;
        }
        long total = 0;
        for (int pads : layouts.get(state.row())) {
            total += place(state, pads).map(this::countPlans).orElse(0L);
        }
        memo.put(state, total);
        return total;
    }

    private State firstViableStep(State state) {
        return layouts.get(state.row()).stream()
                .flatMap(pads -> place(state, pads).stream())
                .filter(next -> countPlans(next) > 0)
                .findFirst()
                .orElseThrow();
    }

    private String drawRow(int row, int pads) {
        char[] cells = roof[row].toCharArray();
        for (int column = 0; column < size; column++) {
            if (((pads >> (size - 1 - column)) & 1) == 1) {
                cells[column] = 'o';
            }
        }
        return new String(cells);
    }

    private void printFirstPlan(State start) {
        State state = start;
        for (int row = 0; row < size; row++) {
            state = firstViableStep(state);
            System.out.println(drawRow(row, state.above()));
        }
    }

    private static int packNeeds(int[] columnPads) {
        int needs = 0;
        for (int count : columnPads) {
            needs = (needs << BITS_PER_NEED) | count;
        }
        return needs;
    }

    private static int[] readInts(BufferedReader in) throws IOException {
        return Arrays.stream(in.readLine().trim().split(" +"))
                .mapToInt(Integer::parseInt)
                .toArray();
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int size = Integer.parseInt(in.readLine().trim());
        int[] rowPads = readInts(in);
        int[] columnPads = readInts(in);
        String[] roof = new String[size];
        for (int row = 0; row < size; row++) {
            roof[row] = in.readLine().trim();
        }

        Main planner = new Main(roof, rowPads);
        State start = new State(0, 0, packNeeds(columnPads));
        long plans = planner.countPlans(start);
        System.out.println(plans);
        if (plans > 0) {
            planner.printFirstPlan(start);
        }
    }
}
