// A right LeetCode 200 in C++11, for the old GCC that can be had for Windows.
#include <vector>

class Solution {
    using Grid = std::vector<std::vector<char>>;

    int sink(Grid &grid, int r, int c) {
        if (r < 0 || c < 0 || r >= (int)grid.size() || c >= (int)grid[0].size() || grid[r][c] == '0') return 0;
        grid[r][c] = '0';
        return 1 + sink(grid, r + 1, c) + sink(grid, r - 1, c) + sink(grid, r, c + 1) + sink(grid, r, c - 1);
    }

public:
    int numIslands(Grid &grid) {
        int count = 0;
        for (int r = 0; r < (int)grid.size(); r++)
            for (int c = 0; c < (int)grid[0].size(); c++) count += sink(grid, r, c) > 0;
        return count;
    }
};
