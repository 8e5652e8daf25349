#pragma once

#include "view/scores.hpp"

namespace swathe::view {

enum class FileKind : std::uint8_t { folder, map, elevation, level, model, replay };

struct FileEntry {
    std::string name, path;  // the name is for showing, and need not be valid UTF-8
    FileKind kind = FileKind::folder;
    std::uint64_t bytes = 0;
};

struct Listing {
    std::string path, parent;        // the root has no parent
    std::vector<FileEntry> entries;  // folders first, each lot by name
    std::string problem;             // why it could not be read
};

struct KeptReplay {
    std::string path;
    bool best = false;  // of its contest; otherwise the last run
    Record record;
    std::string remark;  // such as why it plays only as a ghost
};

// All that the menus may ask of the disk and the calendar.
class Shelf {
public:
    virtual ~Shelf() = default;

    // Its folders, and its files of that kind.
    [[nodiscard]] virtual Listing list(const std::string& folder, FileKind wanted) const = 0;
    // Folders to start from, such as the game's own for that kind, the downloads and the home folder.
    [[nodiscard]] virtual std::vector<FileEntry> places(FileKind wanted) const = 0;
    // By its name alone.
    [[nodiscard]] virtual bool is_a_map(const std::string& file) const = 0;
    [[nodiscard]] virtual const std::vector<Record>& records() const = 0;
    // The last run first.
    [[nodiscard]] virtual std::vector<KeptReplay> replays() const = 0;
    // As 2026-12-31, in UTC, so that the daily seed changes for everyone at once.
    [[nodiscard]] virtual std::string today() const = 0;
};

}  // namespace swathe::view
