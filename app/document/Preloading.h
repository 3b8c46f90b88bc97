#pragma once

#include "app/document/Document.h"

namespace rehearsal {

// These read pictures on all cores while the user waits, so that drawing them later takes no time.

/// Those that drawing the whole level takes. Of a collection that is the tiles in use, and the headers of the rest.
Result<> readPicturesInUse(const Document& document, const std::shared_ptr<ImageStore>& images, Waiter& waiter);
/// Reads files afresh, and gives them with their sizes. It fails if any cannot be used.
Result<std::vector<Image>> readPictures(const Document& document, const QStringList& paths, Waiter& waiter);

} // namespace rehearsal
