#include "formats/table_export.h"

#include "formats/words/amount_text.h"

namespace ws {

void writeTableCsv(const StretchTable& table, const ByteSink& sink, const CancelToken& token)
{
    const Stretch whole = table.whole();
    for (int first = whole.begin; first < whole.end; ++first) {
        token.advance(first - whole.begin, whole.size());
        QString line(first - whole.begin, u',');
        for (int last = first; last < whole.end; ++last)
            line.append(decimalText(table.collects({first, last + 1}), table.row().unit())).append(u',');
        line.back() = u'\n';
        sink(line.toLatin1());
    }
}

} // namespace ws
