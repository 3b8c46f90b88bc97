#pragma once

#include <atomic>
#include <memory>

namespace rehearsal {

/// A value whose copies share storage until one of them is edited. A default value allocates nothing.
template <typename T>
class Cow {
public:
    Cow() = default;
    explicit Cow(T value) : m_value(std::make_shared<T>(std::move(value))) {}

    const T& operator*() const { return m_value ? *m_value : defaultValue(); }
    const T* operator->() const { return &**this; }

    T& edit()
    {
        if (!m_value)
            m_value = std::make_shared<T>();
        else if (m_value.use_count() > 1)
            m_value = std::make_shared<T>(*m_value);
        // The last other owner may have been a worker thread that has only just stopped reading.
        std::atomic_thread_fence(std::memory_order_acquire);
        return *m_value;
    }

    bool sharesWith(const Cow& other) const { return m_value == other.m_value; }
    bool operator==(const Cow& other) const { return sharesWith(other) || **this == *other; }

private:
    static const T& defaultValue()
    {
        static const T value{};
        return value;
    }

    std::shared_ptr<T> m_value;
};

} // namespace rehearsal
