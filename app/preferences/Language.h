#pragma once

#include <QLocale>

class QSettings;

namespace rehearsal {

/// The codes of the languages that the program speaks, English first.
QStringList languages();
/// Empty for the system's.
QString chosenLanguage(const QSettings& settings);
void chooseLanguage(QSettings& settings, const QString& code);

/// Translates the texts that are made from now on, for as long as `owner` lives.
void installLanguage(const QString& code, QObject* owner);

} // namespace rehearsal
