#include <iostream>
#include <iterator>
#include <string>

#include "testlib.h"

int main() {
    std::string text(std::istreambuf_iterator<char>(std::cin), {});
    return has_one(text, 'S') && has_one(text, 'E') ? 0 : 3;
}
