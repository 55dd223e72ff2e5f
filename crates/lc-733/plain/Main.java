// The flood paints a cell, and then calls itself for each neighbour of the old colour.

class Solution {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int[][] floodFill(int[][] image, int sr, int sc, int color) {
        // Paint of the same colour would mark nothing, and the flood would never end.
        if (image[sr][sc] != color) {
            paint(image, sr, sc, color);
        }
        return image;
    }

    static void paint(int[][] image, int row, int col, int color) {
        int rows = image.length;
        int cols = image[0].length;
        int old = image[row][col];
        image[row][col] = color;
        for (int[] step : STEPS) {
            int nextRow = row + step[0];
            int nextCol = col + step[1];
            if (nextRow < 0 || nextRow >= rows || nextCol < 0 || nextCol >= cols) {
                continue;
            }
            if (image[nextRow][nextCol] == old) {
                paint(image, nextRow, nextCol, color);
            }
        }
    }
}
