#include <QGenericPlugin>
#include <QGuiApplication>
#include <QKeySequence>
#include <QTest>
#include <QTimer>

#include <cstdio>

namespace rehearsal::test {

/// With `-plugin typist:KEYS`, it presses those keys round and round. After each, it prints its place among them.
class Typist final : public QGenericPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QGenericPluginFactoryInterface_iid FILE "typist.json")

public:
    QObject* create(const QString& /*name*/, const QString& keys) override
    {
        auto* timer = new QTimer;
        connect(timer, &QTimer::timeout, timer, [all = keys.split(u' '), next = 0]() mutable {
            if (!QGuiApplication::focusWindow())
                return;
            QTest::keySequence(QGuiApplication::focusWindow(), QKeySequence(all[next]));
            std::printf("%d", next);
            std::fflush(stdout);
            next = (next + 1) % static_cast<int>(all.size());
        });
        timer->start();
        return timer;
    }
};

} // namespace rehearsal::test

#include "Typist.moc"
