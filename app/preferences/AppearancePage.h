#pragma once

#include <QWidget>

class QSettings;

namespace rehearsal {

/// The theme and the language.
class AppearancePage final : public QWidget {
    Q_OBJECT

public:
    explicit AppearancePage(QSettings& settings, QWidget* parent = nullptr);
};

} // namespace rehearsal
