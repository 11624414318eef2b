// What LeetCode supplies before a solution's text, after <bits/stdc++.h>.
#include <cassert>
#define JUDGE_NODES true

using namespace std;

#ifndef JUDGE_OWN_ListNode
struct ListNode {
    int val;
    ListNode* next;
    ListNode(int value = 0, ListNode* next = nullptr) : val(value), next(next) {}
};
#endif

#ifndef JUDGE_OWN_TreeNode
struct TreeNode {
    int val;
    TreeNode *left, *right;
    TreeNode(int value = 0, TreeNode* left = nullptr, TreeNode* right = nullptr)
        : val(value), left(left), right(right) {}
};
#endif

// Passes a lambda to itself. recursion.py puts it in place of `this auto&& self`.
template <class Lambda> struct judge_recursive {
    mutable Lambda lambda;
    template <class... Values> decltype(auto) operator()(Values&&... values) const {
        return lambda(lambda, static_cast<Values&&>(values)...);
    }
};
template <class Lambda> judge_recursive(Lambda) -> judge_recursive<Lambda>;

// Only their types are used: that of a function with a method's parameters.
template <class R, class C, class... P> auto judge_like(R (C::*)(P...)) -> void (*)(P...);
template <class R, class C, class... P> auto judge_like(R (C::*)(P...) const) -> void (*)(P...);
template <class R, class... P> auto judge_like(R (*)(P...)) -> void (*)(P...);
