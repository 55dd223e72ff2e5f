// Stands in for the header that a clone of testcase-ac has.
#include <algorithm>
#include <string>

inline bool has_one(const std::string &text, char symbol) { return std::count(text.begin(), text.end(), symbol) == 1; }
