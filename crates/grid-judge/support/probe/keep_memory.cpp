// Linked beside a program whose tables gdb reads. Nothing is freed, so a vector still holds its
// values when the function that owned it returns.
#include <cstddef>
#include <vector>

// NOLINTBEGIN(misc-new-delete-overloads): the usual `new` stays.
void operator delete(void*) noexcept {}
void operator delete(void*, std::size_t) noexcept {}
// NOLINTEND(misc-new-delete-overloads)

#ifdef __GLIBCXX__
// A vector<bool> would also forget where its bits are.
template <>
std::_Bvector_base<std::allocator<bool>>::~_Bvector_base() {}  // NOLINT(modernize-use-equals-default)
#endif
