#pragma once

#include "core/base/LatestJob.h"
#include "core/formats/LevelStore.h"

class QFileDevice;

namespace rehearsal {

/// The disk, and the samples and stock that are built into the program.
class AppFiles final : public Files {
public:
    Result<std::string> read(const std::string& path) const override;
    bool exists(const std::string& path) const override;
};

Error cannotWrite(const QFileDevice& file);
/// On a disk that fills up, `QIODevice::write` writes what fits and reports no error.
Result<> writeAll(QFileDevice& file, std::string_view bytes);

/// Writes every file beside its place before it replaces any, so each stays wholly old or becomes wholly new.
/// Unless it is still `wanted` by then, it replaces none.
Result<> writeFiles(std::span<const OutputFile> files, std::span<const OutputFile> more = {},
                    const StillWanted& wanted = {});
/// Also makes the folder for the stock files that the plan copies.
Result<> writePlan(const SavePlan& plan, std::span<const OutputFile> others = {}, const StillWanted& wanted = {});

} // namespace rehearsal
