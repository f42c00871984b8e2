import java.util.Arrays;
import java.util.Scanner;

/** A right answer to the assignment in Java. */
public class Life {
    static final int SIDE = 20;
    static final int[][][] SEEDS = {
        {{4, 4}, {4, 5}, {4, 6}, {5, 4}, {5, 5}, {5, 6}}, {{9, 8}, {9, 9}, {9, 10}}
    };
    static final Scanner KEYBOARD = new Scanner(System.in);

    static int ask(String question) {
        while (true) {
            System.out.print(question);
            String answer = KEYBOARD.nextLine().trim();
            if (answer.matches("[12]")) return Integer.parseInt(answer);
            System.out.println("That is not on offer.");
        }
    }

    static boolean[][] step(boolean[][] board) {
        boolean[][] next = new boolean[SIDE][SIDE];
        for (int row = 0; row < SIDE; row++) {
            for (int column = 0; column < SIDE; column++) {
                int inSquare = 0;
                for (int cell = 0; cell < 9; cell++) {
                    int y = row + cell / 3 - 1, x = column + cell % 3 - 1;
                    if (y >= 0 && y < SIDE && x >= 0 && x < SIDE && board[y][x]) inSquare++;
                }
                next[row][column] = inSquare == 3 || (inSquare == 4 && board[row][column]);
            }
        }
        return next;
    }

    static void show(boolean[][] board) throws Exception {
        System.out.print("\033[2J\033[H");
        for (boolean[] row : board) {
            StringBuilder line = new StringBuilder();
            for (boolean isAlive : row) line.append(isAlive ? "o " : "· ");
            System.out.println(line);
        }
        Thread.sleep(40);
    }

    public static void main(String[] arguments) throws Exception {
        do {
            boolean[][] board = new boolean[SIDE][SIDE];
            for (int[] cell : SEEDS[ask("1. Brick\n2. Blinker\nYour choice: ") - 1]) {
                board[cell[0]][cell[1]] = true;
            }
            show(board);
            for (int generation = 1, repeats = 0; generation <= 100 && repeats < 10; generation++) {
                boolean[][] next = step(board);
                repeats = Arrays.deepEquals(next, board) ? repeats + 1 : 1;
                board = next;
                show(board);
            }
        } while (ask("Again? 1 for yes, 2 for no: ") == 1);
    }
}
