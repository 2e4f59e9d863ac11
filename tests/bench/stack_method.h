#pragma once

#include <cstdint>
#include <vector>

/// The best known solution, written plainly: one thread, one stack.
class StackMethod {
public:
    void reserve(std::size_t coins) { stack_.reserve(coins); }

    void push(std::int64_t coin)
    {
        for (std::size_t n = stack_.size(); n >= 2 && stack_[n - 2] <= stack_[n - 1] && stack_[n - 1] >= coin;
             n -= 2) {
            coin += stack_[n - 2] - stack_[n - 1];
            stack_.pop_back();
            stack_.pop_back();
        }
        stack_.push_back(coin);
    }

    std::int64_t margin() const
    {
        std::int64_t margin = 0;
        std::int64_t sign = 1;
        for (std::size_t left = 0, right = stack_.size(); left < right; sign = -sign)
            margin += sign * (stack_[left] >= stack_[right - 1] ? stack_[left++] : stack_[--right]);
        return margin;
    }

private:
    std::vector<std::int64_t> stack_;
};
