#pragma once

#include "coins/analysis/search_trace.h"
#include "study/walkthrough.h"

namespace ws {

// Each program prints what its walkthrough ends with, in the row's smallest unit.

Listing searchListing(const SearchTrace& trace);
Listing tableListing(const Row& row);

} // namespace ws
