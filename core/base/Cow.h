#pragma once

#include "core/base/Discard.h"

#include <atomic>
#include <memory>
#include <vector>

namespace rehearsal {

template <typename T>
class Cow;

template <typename T>
constexpr bool isListOfCows = false;
template <typename T>
constexpr bool isListOfCows<std::vector<Cow<T>>> = true;

/// A value whose copies share storage until one of them is edited. A default value allocates nothing.
template <typename T>
class Cow {
public:
    Cow() = default;
    explicit Cow(T value) : m_value(share(std::move(value))) {}

    const T& operator*() const { return m_value ? *m_value : defaultValue(); }
    const T* operator->() const { return &**this; }

    T& edit()
    {
        if (!m_value)
            m_value = share();
        else if (m_value.use_count() > 1)
            m_value = share(*m_value);
        // The last other owner may have been a worker thread that has only just stopped reading.
        std::atomic_thread_fence(std::memory_order_acquire);
        return *m_value;
    }

    bool sharesWith(const Cow& other) const { return m_value == other.m_value; }
    bool operator==(const Cow& other) const { return sharesWith(other) || **this == *other; }

private:
    template <typename... Arguments>
    static std::shared_ptr<T> share(Arguments&&... arguments)
    {
        if constexpr (isListOfCows<T>) {
            // Any snapshot of a level may be the last to hold its objects, and the window must not wait for them.
            constexpr std::size_t longList = 20'000;
            return {new T(std::forward<Arguments>(arguments)...), [](const T* last) {
                        std::unique_ptr<const T> list(last);
                        if (list->size() >= longList)
                            discard(std::move(list));
                    }};
        } else {
            return std::make_shared<T>(std::forward<Arguments>(arguments)...);
        }
    }

    static const T& defaultValue()
    {
        static const T value{};
        return value;
    }

    std::shared_ptr<T> m_value;
};

} // namespace rehearsal
