#pragma once

#include "app/actions/Actions.h"
#include "app/controls/DocumentPanel.h"

#include <QIcon>

class QLabel;
class QListWidget;

namespace rehearsal {

/// The terrains of the level's tilesets, to paint with.
class TerrainPanel final : public DocumentPanel {
    Q_OBJECT

public:
    explicit TerrainPanel(const Actions& actions, QWidget* parent = nullptr);

protected:
    void showDocument() override;

private:
    void rebuild();
    void followBrush();

    QListWidget* m_list;
    QLabel* m_hint;
    /// For each row. A set's own row erases.
    std::vector<TerrainChoice> m_choices;
};

/// The terrain's tile if it has one, and else its colour.
QIcon iconOf(Document& document, const Tileset& tileset, const WangColor& terrain);

} // namespace rehearsal
