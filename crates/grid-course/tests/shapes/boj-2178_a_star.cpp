#include <iostream>
#include <queue>
#include <string>
#include <tuple>
#include <vector>
using namespace std;

int main() {
    int rows, cols;
    cin >> rows >> cols;
    vector<string> maze(rows);
    for (auto &row : maze) cin >> row;
    vector<vector<int>> best(rows, vector<int>(cols, 1 << 30));
    using Entry = tuple<int, int, int>;
    priority_queue<Entry, vector<Entry>, greater<>> open;
    best[0][0] = 1;
    open.push({rows + cols - 1, 0, 0});
    const int down[] = {-1, 1, 0, 0}, right[] = {0, 0, -1, 1};
    while (!open.empty()) {
        auto [guess, r, c] = open.top();
        open.pop();
        if (r == rows - 1 && c == cols - 1) break;
        for (int way = 0; way < 4; way++) {
            int y = r + down[way], x = c + right[way];
            if (y < 0 || x < 0 || y >= rows || x >= cols || maze[y][x] != '1') continue;
            if (best[r][c] + 1 >= best[y][x]) continue;
            best[y][x] = best[r][c] + 1;
            open.push({best[y][x] + rows - 1 - y + cols - 1 - x, y, x});
        }
    }
    int answer = best[rows - 1][cols - 1];
    cout << (answer) << "\n";
}
