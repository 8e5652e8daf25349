#pragma once

#include <map>

#include "platform/files/folders.hpp"
#include "platform/files/keeping.hpp"

namespace swathe::app {

// The player's scores and replays, and the folders that their own maps, levels and models are found in.
class Library final : public view::Shelf {
public:
    Library(platform::Folders folders, platform::Messages& messages);

    [[nodiscard]] view::Listing list(const std::string& folder, view::FileKind wanted) const override;
    [[nodiscard]] std::vector<view::FileEntry> places(view::FileKind wanted) const override;
    [[nodiscard]] bool is_a_map(const std::string& file) const override;
    [[nodiscard]] const std::vector<view::Record>& records() const override { return records_; }
    [[nodiscard]] std::vector<view::KeptReplay> replays() const override;
    [[nodiscard]] std::string today() const override;

    // Returns the file, or nothing if it could not be written.
    std::string keep_last_run(std::string_view replay);
    // Enters a run in its table, and keeps its replay if it leads. Returns its place.
    std::optional<std::size_t> rank(const view::Record& record, std::string_view replay);
    // Tries again, quietly, those that could not be written. False if any still cannot.
    bool save_what_failed();
    // Empty if there is none.
    [[nodiscard]] std::string best_replay(const view::Contest& contest) const;

private:
    [[nodiscard]] std::filesystem::path own_folder(view::FileKind kind) const;
    [[nodiscard]] std::filesystem::path file_for_best(const view::Contest& contest) const;
    [[nodiscard]] bool make_way(const std::filesystem::path& replay) const;
    bool keep(const std::filesystem::path& file, std::string_view replay);

    platform::Folders folders_;
    platform::Messages& messages_;
    std::vector<view::Record> records_;
    std::vector<view::Record> unsaved_scores_;
    std::map<std::filesystem::path, std::string> unsaved_replays_;
};

}  // namespace swathe::app
