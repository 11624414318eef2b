// The helpers of GCC's library that contest code leans on, for libc++.
#pragma once
#include <cstddef>

#ifdef _LIBCPP_VERSION
#include <numeric>  // First, as it has a __gcd of its own, for unsigned types only.

namespace std {
template <class T> constexpr T judge_gcd(T a, T b) { return b == 0 ? a : judge_gcd<T>(b, a % b); }
template <class T> constexpr T judge_lg(T n) { return 63 - __builtin_clzll(n); }
}  // namespace std

#define __gcd judge_gcd
#define __lg judge_lg
#endif
