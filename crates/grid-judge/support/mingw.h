// MinGW-w64 8.1 cannot compile its own <filesystem>, which its <bits/stdc++.h> includes. This is that header's guard.
#if defined(__MINGW32__) && __GNUC__ == 8
#define _GLIBCXX_FILESYSTEM 1
#endif
