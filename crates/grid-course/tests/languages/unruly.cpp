#include <bit>
#include <iostream>
#include <stdexcept>
#include <string>
#include <vector>

int deep(int depth) {
    volatile char frame[100] = {1};
    return depth ? deep(depth - 1) * frame[0] : 1;
}

int main() {
    std::string behaviour;
    std::cin >> behaviour;
    for (volatile bool spins = behaviour == "spin"; spins;) {}
    if (behaviour == "crash") throw std::runtime_error("out of cheese");
    std::vector<std::string> kept;
    for (int round = 0; round < 400 && (behaviour == "garbage" || behaviour == "hoard"); round++) {
        if (behaviour == "garbage") kept.clear();
        kept.emplace_back(1 << 20, 'x');
    }
    // This one needs C++20, and the starter builds as C++17.
    std::cout << (behaviour == "wrong" ? std::popcount(3u) : deep(behaviour == "deep" ? 300000 : 0));
}
