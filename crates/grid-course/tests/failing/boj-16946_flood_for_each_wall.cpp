// Wanted: calls flood() .* walls
#include <bits/stdc++.h>
using namespace std;
int n, m, stamp, seen[1000][1000];
string s[1000];
int dx[] = {0, 0, 1, -1}, dy[] = {1, -1, 0, 0};

int flood(int x, int y)
{
	queue<pair<int, int>> q;
	q.push({x, y});
	seen[x][y] = ++stamp;
	int size = 0;
	while (!q.empty())
	{
		auto [a, b] = q.front();
		q.pop();
		size++;
		for (int d = 0; d < 4; d++)
		{
			int p = a + dx[d], r = b + dy[d];
			if (p < 0 || r < 0 || p >= n || r >= m) continue;
			if (s[p][r] == '1' || seen[p][r] == stamp) continue;
			seen[p][r] = stamp;
			q.push({p, r});
		}
	}
	return size;
}

int main()
{
	cin >> n >> m;
	for (int i = 0; i < n; i++) cin >> s[i];
	for (int i = 0; i < n; i++)
	{
		for (int j = 0; j < m; j++)
		{
			if (s[i][j] == '1')
				cout << flood(i, j) % 10; // here
			else
				cout << 0;
		}
		cout << '\n';
	}
}
