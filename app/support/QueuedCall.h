#pragma once

#include <QObject>

#include <functional>

namespace rehearsal {

/// A function for any thread to call, which has the slot called later on the receiver's own.
template <typename Receiver>
std::function<void()> queuedCall(Receiver* receiver, void (Receiver::*slot)())
{
    return [receiver, slot] { QMetaObject::invokeMethod(receiver, slot, Qt::QueuedConnection); };
}

} // namespace rehearsal
