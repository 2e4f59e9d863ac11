#include "study/walkthrough.h"

namespace ws {

int Listing::lineWith(const QString& code) const
{
    for (int line = 0; line < lines.size(); ++line) {
        if (lines[line].contains(code))
            return line;
    }
    return -1;
}

} // namespace ws
