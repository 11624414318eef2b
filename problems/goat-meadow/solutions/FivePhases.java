// Simulate the five phases of each day, keeping the goats in a list ordered by number.
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int testCount = in.nextInt();
        for (int test = 1; test <= testCount; test++) {
            System.out.println("#" + test + " " + solveCase(in));
        }
    }

    private static String solveCase(Scanner in) {
        int size = in.nextInt();
        int goatCount = in.nextInt();
        int days = in.nextInt();
        int birthEnergy = in.nextInt();

        Meadow meadow = new Meadow(readGrass(in, size), birthEnergy);
        for (int i = 0; i < goatCount; i++) {
            meadow.add(readGoat(in));
        }
        for (int day = 0; day < days; day++) {
            meadow.passDay();
        }
        return meadow.summary();
    }

    private static int[][] readGrass(Scanner in, int size) {
        int[][] grass = new int[size][size];
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                grass[row][column] = in.nextInt();
            }
        }
        return grass;
    }

    private static Goat readGoat(Scanner in) {
        int row = in.nextInt() - 1;
        int column = in.nextInt() - 1;
        Direction facing = Direction.values()["URDL".indexOf(in.next())];
        return new Goat(new Cell(row, column), facing, in.nextInt());
    }
}

enum Direction {
    UP(-1, 0), RIGHT(0, 1), DOWN(1, 0), LEFT(0, -1);

    final int rowStep;
    final int columnStep;

    Direction(int rowStep, int columnStep) {
        this.rowStep = rowStep;
        this.columnStep = columnStep;
    }

    Direction turnRight(int quarters) {
        return values()[(ordinal() + quarters) % 4];
    }
}

record Cell(int row, int column) {
    Cell next(Direction direction) {
        return new Cell(row + direction.rowStep, column + direction.columnStep);
    }
}

class Goat {
    Cell cell;
    Direction facing;
    int energy;

    Goat(Cell cell, Direction facing, int energy) {
        this.cell = cell;
        this.facing = facing;
        this.energy = energy;
    }
}

class Meadow {
    private static final int MEAL_SIZE = 4;
    private static final int NIGHT_COST = 2;
    private static final int HEIGHT_AFTER_LEAVING = 5;
    private static final int SEEDING_HEIGHT = 3;
    private static final int MAX_HEIGHT = 9;

    private final int size;
    private final int birthEnergy;
    private final boolean[][] occupied;
    private final List<Goat> goats = new ArrayList<>();
    private int[][] grass;

    Meadow(int[][] grass, int birthEnergy) {
        this.size = grass.length;
        this.birthEnergy = birthEnergy;
        this.occupied = new boolean[size][size];
        this.grass = grass;
    }

    void add(Goat goat) {
        goats.add(goat);
        setOccupied(goat.cell, true);
    }

    void passDay() {
        goats.forEach(this::move);
        goats.forEach(this::eat);
        // Both phases change the list; the copy also keeps newborns from giving birth today.
        List.copyOf(goats).forEach(this::spendNight);
        List.copyOf(goats).forEach(this::giveBirth);
        growGrass();
    }

    String summary() {
        int totalEnergy = goats.stream().mapToInt(goat -> goat.energy).sum();
        int totalHeight = 0;
        for (int[] row : grass) {
            for (int height : row) {
                totalHeight += height;
            }
        }
        return goats.size() + " " + totalEnergy + " " + totalHeight;
    }

    private void move(Goat goat) {
        Cell target = goat.cell;
        Direction facing = goat.facing;
        for (Direction direction : freeDirections(goat)) {
            Cell neighbor = goat.cell.next(direction);
            if (heightAt(neighbor) > heightAt(target)) {
                target = neighbor;
                facing = direction;
            }
        }
        if (target.equals(goat.cell)) {
            return;
        }
        setOccupied(goat.cell, false);
        setOccupied(target, true);
        goat.cell = target;
        goat.facing = facing;
        goat.energy--;
    }

    private void eat(Goat goat) {
        int meal = Math.min(MEAL_SIZE, heightAt(goat.cell));
        grass[goat.cell.row()][goat.cell.column()] -= meal;
        goat.energy += meal;
    }

    private void spendNight(Goat goat) {
        goat.energy -= NIGHT_COST;
        if (goat.energy <= 0) {
            goats.remove(goat);
            setOccupied(goat.cell, false);
            grass[goat.cell.row()][goat.cell.column()] = HEIGHT_AFTER_LEAVING;
        }
    }

    private void giveBirth(Goat mother) {
        List<Direction> free = freeDirections(mother);
        if (mother.energy < birthEnergy || free.isEmpty()) {
            return;
        }
        int share = mother.energy / 2;
        mother.energy -= share;
        add(new Goat(mother.cell.next(free.get(0)), mother.facing.turnRight(2), share));
    }

    private void growGrass() {
        // All cells change at once, so the old heights must stay readable until the end.
        int[][] grown = new int[size][size];
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                grown[row][column] = grownHeight(new Cell(row, column));
            }
        }
        grass = grown;
    }

    private int grownHeight(Cell cell) {
        int height = heightAt(cell);
        if (isOccupied(cell)) {
            return height;
        }
        if (height > 0) {
            return Math.min(height + 1, MAX_HEIGHT);
        }
        return countSeedingNeighbors(cell) >= 2 ? 1 : 0;
    }

    private int countSeedingNeighbors(Cell cell) {
        int count = 0;
        for (Direction direction : Direction.values()) {
            Cell neighbor = cell.next(direction);
            if (contains(neighbor) && heightAt(neighbor) >= SEEDING_HEIGHT) {
                count++;
            }
        }
        return count;
    }

    private List<Direction> freeDirections(Goat goat) {
        List<Direction> free = new ArrayList<>();
        for (int quarters = 0; quarters < 4; quarters++) {
            Direction direction = goat.facing.turnRight(quarters);
            Cell neighbor = goat.cell.next(direction);
            if (contains(neighbor) && !isOccupied(neighbor)) {
                free.add(direction);
            }
        }
        return free;
    }

    private boolean contains(Cell cell) {
        return 0 <= cell.row() && cell.row() < size && 0 <= cell.column() && cell.column() < size;
    }

    private int heightAt(Cell cell) {
        return grass[cell.row()][cell.column()];
    }

    private boolean isOccupied(Cell cell) {
        return occupied[cell.row()][cell.column()];
    }

    private void setOccupied(Cell cell, boolean value) {
        occupied[cell.row()][cell.column()] = value;
    }
}
