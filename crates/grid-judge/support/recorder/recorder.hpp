// The part of recorder.h that watches the containers of C++. It includes little, since each further
// header brings names that may clash with the program's own.
#include <cstdio>
#include <cstdlib>
#include <tuple>
#include <type_traits>
#include <utility>

namespace grid_record {
enum { MAX_VALUES = 10, MAX_CONTAINERS = 64 };

// Of two overloads, the one that takes the higher rank is tried first.
template <int N>
struct Rank : Rank<N - 1> {};
template <>
struct Rank<0> {};

template <class T>
void tell(const T& item, bool is_whole_entry);

template <class T>
auto tell_as(const T& item, bool, Rank<4>) -> std::enable_if_t<std::is_arithmetic<T>::value || std::is_enum<T>::value> {
    grid_number("", static_cast<long long>(item));
}

// A list inside an entry, such as a route so far, has no fixed length and is left out.
template <class T>
auto tell_as(const T& list, bool is_whole_entry, Rank<3>) -> decltype(list.begin(), void()) {
    int count = 0;
    for (auto at = list.begin(); is_whole_entry && at != list.end() && count < MAX_VALUES; ++at, ++count) {
        grid_record::tell(*at, false);
    }
}

template <class T, std::size_t... Index>
void tell_each(const T& tuple, std::index_sequence<Index...>) {
    using std::get;
    const int in_order[] = {0, (grid_record::tell(get<Index>(tuple), false), 0)...};
    (void)in_order;
}

template <class T>
auto tell_as(const T& tuple, bool, Rank<2>) -> decltype(std::tuple_size<T>::value, void()) {
    grid_record::tell_each(tuple, std::make_index_sequence<std::tuple_size<T>::value>());
}

// A struct does not list its members, so the copy gives each of the program's own a method that does.
template <class T>
auto tell_as(const T& item, bool, Rank<1>) -> decltype(item.grid_members()) { item.grid_members(); }

template <class T, std::size_t Length>
void tell_as(const T (&items)[Length], bool, Rank<1>) {
    for (std::size_t index = 0; index < Length && Length <= 4; index++) grid_record::tell(items[index], false);
}

template <class T>
void tell_as(const T&, bool, Rank<0>) {}

template <class T>
void tell(const T& item, bool is_whole_entry) { grid_record::tell_as(item, is_whole_entry, Rank<4>()); }

template <class T>
void tell_stored(const T& value) {
    if constexpr (std::is_arithmetic<T>::value) {
        grid_number(std::is_same<T, char>::value ? "'" : "", static_cast<long long>(value));
    } else if constexpr (std::is_class<T>::value && std::is_convertible<T, bool>::value) {
        grid_number("", static_cast<bool>(value));
    } else {
        grid_number("", 0);
    }
}

// Conditions are many, so they are recorded only on request, and have a limit of their own.
static int conditions_left = std::getenv("GRID_RECORD_CONDITIONS") ? 20000 : 0;

inline bool test(int start, int end, bool is_true) {
    if (conditions_left > 0) std::fprintf(stderr, "\036test %d %d %d\n", start, end, is_true);
    return is_true;
}

template <class T>
T&& value(int start, int end, T&& operand) {
    using Plain = std::decay_t<T>;
    char text[32] = "?";
    if constexpr (std::is_same<Plain, char>::value) {
        std::snprintf(text, sizeof text, operand < ' ' ? "%d" : "'%c'", operand);
    } else if constexpr (std::is_same<Plain, bool>::value) {
        std::snprintf(text, sizeof text, operand ? "true" : "false");
    } else if constexpr (std::is_integral<Plain>::value) {
        std::snprintf(text, sizeof text, "%lld", static_cast<long long>(operand));
    }
    if (conditions_left > 0 && --conditions_left > 0) std::fprintf(stderr, "\036value %d %d %s\n", start, end, text);
    return std::forward<T>(operand);
}

// Lasts as long as a loop that may take entries.
struct Loop {
    int first_line, last_line;
    ~Loop() { grid_begin("end", first_line, "-"), grid_number("", last_line), grid_end(); }
};

struct Known {
    const void* container;
    bool is_filled, is_peeked;
};

inline Known& known(const void* container) {
    static Known all[MAX_CONTAINERS];
    static int count;
    for (Known& other : all) {
        if (other.container == container) return other;
    }
    return all[count++ % MAX_CONTAINERS] = {container, false, false};
}

template <class T>
void tell_entry(const char* kind, int line, const void* container, const T& item) {
    char name[32];
    std::snprintf(name, sizeof name, "%p", container);
    grid_begin(kind, line, name);
    grid_record::tell(item, true);
    grid_end();
}

// Where a loop over a container has got to.
template <class Iterator>
struct Position {
    int line;
    const void* container;
    Iterator at;

    bool operator!=(const Position& other) const { return at != other.at; }
    void operator++() { ++at; }
    decltype(auto) operator*() const {
        grid_record::tell_entry(known(container).is_filled ? "take" : "look", line, container, *at);
        return *at;
    }
};

// Stands for a container during one call. An entry counts as taken when it is first looked at.
template <class Container>
struct Watched {
    using Item = typename Container::value_type;
    int line;
    Container& items;

    const Item& put(const Item& item) {
        known(&items).is_filled = true;
        grid_record::tell_entry("put", line, &items, item);
        return item;
    }

    template <class Peeked>
    Peeked&& peek(Peeked&& item) {
        if (!std::exchange(known(&items).is_peeked, true)) grid_record::tell_entry("take", line, &items, item);
        return std::forward<Peeked>(item);
    }

    template <class C>
    auto peek_at_next(C& heap, Rank<1>) -> decltype(heap.top(), void()) { peek(heap.top()); }
    template <class C>
    void peek_at_next(C& queue, Rank<0>) { peek(queue.front()); }

    void push(const Item& item) { items.push(put(item)); }
    void push_back(const Item& item) { items.push_back(put(item)); }
    void push_front(const Item& item) { items.push_front(put(item)); }
    template <class... Parts>
    decltype(auto) emplace(Parts&&... parts) { return emplace_in(items, Rank<1>(), std::forward<Parts>(parts)...); }
    template <class... Parts>
    decltype(auto) emplace_back(Parts&&... parts) { return items.emplace_back(put(Item(std::forward<Parts>(parts)...))); }
    template <class... Parts>
    decltype(auto) emplace_front(Parts&&... parts) { return items.emplace_front(put(Item(std::forward<Parts>(parts)...))); }
    template <class C, class... Parts>
    auto emplace_in(C& queue, Rank<1>, Parts&&... parts) -> decltype(queue.pop(), queue.emplace(std::declval<Item>())) {
        return queue.emplace(put(Item(std::forward<Parts>(parts)...)));
    }
    template <class C, class... Parts>
    decltype(auto) emplace_in(C& set, Rank<0>, Parts&&... parts) { return set.emplace(std::forward<Parts>(parts)...); }

    decltype(auto) front() { return peek(items.front()); }
    decltype(auto) back() { return peek(items.back()); }
    decltype(auto) top() { return peek(items.top()); }
    void pop() { peek_at_next(items, Rank<1>()), items.pop(), known(&items).is_peeked = false; }
    void pop_front() { front(), items.pop_front(), known(&items).is_peeked = false; }
    void pop_back() { back(), items.pop_back(), known(&items).is_peeked = false; }

    auto begin() { return Position<decltype(items.begin())>{line, &items, items.begin()}; }
    auto end() { return Position<decltype(items.end())>{line, &items, items.end()}; }
};

// Strings, arrays and the program's own classes pass unwatched.
template <class Container, class Item = typename Container::value_type>
auto watch_as(int line, Container& items, Rank<1>) -> std::enable_if_t<(sizeof(Item) > 1), Watched<Container>> {
    return {line, items};
}

template <class Other>
Other& watch_as(int, Other& other, Rank<0>) { return other; }

template <class Container>
decltype(auto) watch(int line, Container& items) { return grid_record::watch_as(line, items, Rank<1>()); }
}  // namespace grid_record

#define GRID_ARGUMENT(value) grid_record::tell(value, false)
#define GRID_STORED(value) grid_record::tell_stored(value)
