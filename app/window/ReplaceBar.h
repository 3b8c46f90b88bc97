#pragma once

#include "app/document/Document.h"

#include <QFrame>
#include <QTimer>
#include <QWidget>

class QCheckBox;
class QLabel;
class QToolButton;

namespace rehearsal {

/// A strip above the canvas that finds one tile and replaces it with another. Both are picked as stamps are.
class ReplaceBar final : public QFrame {
    Q_OBJECT

public:
    ReplaceBar(Document& document, QWidget* parent);

    /// Starts with the stamp's tile, if there is one, as the tile to find.
    void begin();

private:
    struct Slot {
        QToolButton* button = nullptr;
        Gid gid = 0;
    };

    void takeStamp();
    void followTilesets();
    void refresh();
    ReplaceTiles search() const;
    void selectMatches();
    void showCount();

    Document& m_document;
    /// The tile to find, and the one to put there. The one whose button is down takes the next pick.
    std::array<Slot, 2> m_slots;
    Stamp m_taken;
    /// What those gids mean.
    TilesetTable m_tilesets;
    QCheckBox* m_allLayers;
    QLabel* m_count;
    QTimer m_soon;
    /// Last, so that its thread ends first.
    LatestJob<std::int64_t> m_counting;
};

} // namespace rehearsal
