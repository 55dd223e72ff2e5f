// A right 2178 in C++11, for the old GCC that can be had for Windows.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int rows, cols;
    cin >> rows >> cols;
    vector<string> maze(rows);
    for (string &line : maze) cin >> line;
    vector<vector<int>> cells(rows, vector<int>(cols));
    queue<pair<int, int>> todo;
    todo.push({0, 0});
    cells[0][0] = 1;
    const int down[] = {1, -1, 0, 0}, right[] = {0, 0, 1, -1};
    while (!todo.empty()) {
        int row = todo.front().first, col = todo.front().second;
        todo.pop();
        for (int way = 0; way < 4; way++) {
            int r = row + down[way], c = col + right[way];
            if (r < 0 || c < 0 || r >= rows || c >= cols || maze[r][c] == '0' || cells[r][c] > 0) continue;
            cells[r][c] = cells[row][col] + 1;
            todo.push({r, c});
        }
    }
    cout << cells[rows - 1][cols - 1] << '\n';
}
