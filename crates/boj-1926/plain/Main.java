// Each painted cell that no search has reached yet starts a new shape.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.ArrayDeque;
import java.util.Queue;

public class Main {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    static final StreamTokenizer INPUT =
            new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    public static void main(String[] args) throws IOException {
        int rows = nextInt();
        int cols = nextInt();
        int[][] paper = new int[rows][cols];
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                paper[row][col] = nextInt();
            }
        }

        int shapes = 0;
        int largest = 0;
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (paper[row][col] == 1) {
                    shapes++;
                    largest = Math.max(largest, eraseShape(paper, row, col));
                }
            }
        }

        System.out.println(shapes);
        System.out.println(largest);
    }

    /** Erases the shape that holds this cell, and returns its area. */
    static int eraseShape(int[][] paper, int firstRow, int firstCol) {
        int rows = paper.length;
        int cols = paper[0].length;
        paper[firstRow][firstCol] = 0;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {firstRow, firstCol});
        int area = 0;
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            int row = cell[0];
            int col = cell[1];
            area++;
            for (int[] step : STEPS) {
                int nextRow = row + step[0];
                int nextCol = col + step[1];
                if (nextRow < 0 || nextRow >= rows || nextCol < 0 || nextCol >= cols) {
                    continue;
                }
                if (paper[nextRow][nextCol] == 1) {
                    paper[nextRow][nextCol] = 0;
                    queue.add(new int[] {nextRow, nextCol});
                }
            }
        }
        return area;
    }

    static int nextInt() throws IOException {
        INPUT.nextToken();
        return (int) INPUT.nval;
    }
}
