// Linked beside a program whose tables gdb reads. Nothing is freed, so a vector still holds its
// values when the function that owned it returns.
#include <cstddef>

// NOLINTBEGIN(misc-new-delete-overloads): the usual `new` stays.
void operator delete(void*) noexcept {}
void operator delete(void*, std::size_t) noexcept {}
// NOLINTEND(misc-new-delete-overloads)
