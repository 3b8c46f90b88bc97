#include "app/preferences/AppearancePage.h"

#include "app/controls/Labels.h"
#include "app/preferences/Language.h"
#include "app/preferences/Theme.h"

#include <QComboBox>
#include <QFormLayout>

namespace rehearsal {

AppearancePage::AppearancePage(QSettings& settings, QWidget* parent) : QWidget(parent)
{
    auto* theme = new QComboBox;
    theme->setObjectName("theme");
    theme->addItems({tr("Dark"), tr("Light"), tr("As the system")});
    theme->setCurrentIndex(static_cast<int>(chosenTheme(settings)));
    connect(theme, &QComboBox::currentIndexChanged, this,
            [&settings](int index) { chooseTheme(settings, static_cast<Theme>(index)); });

    auto* language = new QComboBox;
    language->setObjectName("language");
    language->addItem(tr("As the system"), QString());
    for (const QString& code : languages()) {
        // Qt would name the country too.
        language->addItem(code == u"en"   ? QStringLiteral("English")
                          : code == u"es" ? QStringLiteral("Español")
                                          : QLocale(code).nativeLanguageName(),
                          code);
    }
    language->setCurrentIndex(std::max(0, language->findData(chosenLanguage(settings))));
    connect(language, &QComboBox::currentIndexChanged, this,
            [&settings, language] { chooseLanguage(settings, language->currentData().toString()); });

    auto* form = new QFormLayout(this);
    form->setFieldGrowthPolicy(QFormLayout::FieldsStayAtSizeHint);
    form->addRow(tr("Theme"), theme);
    form->addRow(tr("Language"), language);
    form->addRow(
        hintLabel(tr("A new language is used from the next start. The translations were made by a language model.")));
}

} // namespace rehearsal
