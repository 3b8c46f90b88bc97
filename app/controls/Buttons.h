#pragma once

#include "app/actions/Actions.h"
#include "app/actions/Icons.h"
#include "app/support/Conversions.h"

#include <QLayout>
#include <QMenu>
#include <QPushButton>
#include <QToolBar>
#include <QToolButton>

namespace rehearsal {

/// A small button with only an icon.
inline QToolButton* flatButton(const char* iconName, const QString& name, int side = 12)
{
    auto* button = new QToolButton;
    button->setIcon(icon(iconName));
    button->setIconSize({side, side});
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setToolTip(plainTooltip(name));
    button->setAccessibleName(name);
    return button;
}

inline QToolButton* addFlatButton(QLayout& row, const char* iconName, const QString& name,
                                  const std::function<void()>& run = {})
{
    QToolButton* button = flatButton(iconName, name, 14);
    if (run)
        QObject::connect(button, &QToolButton::clicked, button, run);
    row.addWidget(button);
    return button;
}

inline QPushButton* addButton(QLayout& row, const char* name, const QString& text, const std::function<void()>& clicked)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button, clicked);
    row.addWidget(button);
    return button;
}

/// A row of small buttons for a panel. A null id stands for a separator.
inline QToolBar* actionBar(const Actions& actions, const std::vector<const char*>& ids)
{
    auto* bar = new QToolBar;
    bar->setIconSize({14, 14});
    bar->layout()->setContentsMargins({});
    bar->layout()->setSpacing(0);
    actions.addTo(*bar, ids);
    return bar;
}

/// Adds a button that opens a menu of actions.
inline void addMenuButton(QToolBar& bar, const Actions& actions, const char* iconName, const QString& name,
                          const std::vector<const char*>& ids)
{
    QToolButton* button = flatButton(iconName, name, bar.iconSize().width());
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(button));
    actions.addTo(*button->menu(), ids);
    bar.addWidget(button);
}

} // namespace rehearsal
