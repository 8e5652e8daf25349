#pragma once

#include <cstdio>
#include <string>
#include <string_view>

namespace swathe {

// A file that appears whole or not at all: it is written beside its target and renamed by commit().
// Every failure throws InputError. Devices and pipes, such as /dev/stdout, are written in place.
class OutputFile {
public:
    explicit OutputFile(std::string path);
    ~OutputFile();
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;

    void write(std::string_view bytes);
    // Puts it all on the disk, still beside its target. After this, commit() needs no more room.
    void close();
    void commit();

private:
    [[noreturn]] void fail() const;

    std::string path_;
    std::string target_;   // path_ with links followed
    std::string partial_;  // empty when writing in place
    std::FILE* stream_ = nullptr;
};

// Takes over the signals that end a program, such as Ctrl+C.
void remove_unfinished_files_when_interrupted();

void write_file(const std::string& path, std::string_view bytes);

}  // namespace swathe
