#pragma once

#include "app/document/Document.h"
#include "app/document/Waiter.h"
#include "core/sim/Stage.h"

#include <QCoreApplication>

namespace rehearsal {

/// Which stage is wanted: as `Stage::of` makes it, or as `Stage::whole` does.
enum class Cast : std::uint8_t { AsPossible, Whole };

/// Casts a document's level and calls `use(stage)`, both on another thread. The preview's own stage will not do, since
/// it may be from before some edits that could not affect the run.
template <typename Use>
auto withStage(Waiter& waiter, const Document& document, Use use, Cast cast = Cast::AsPossible)
{
    return waiter.run(QCoreApplication::translate("Staging", "Preparing the run of %1…").arg(document.name()),
                      document.onSnapshot([use = std::move(use), cast](const Level& level, LevelStore& store) {
                          return (cast == Cast::Whole ? Stage::whole(level, store) : Stage::of(level, store)).map(use);
                      }));
}

} // namespace rehearsal
