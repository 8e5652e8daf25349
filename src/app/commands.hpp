#pragma once

#include "app/options.hpp"

// Each prints its result, and throws InputError for input that it cannot use.
namespace swathe::app {

void perform(const Play& options);
void perform(const Sim& options);
void perform(const Shot& options);
void perform(const PrintArena& options);
void perform(const FindRoute& options);
void perform(const ExportModel& options);
void perform(const SliceModel& options);
void perform(const ImportCity& options);

}  // namespace swathe::app
