#include "formats/refusal.h"

#include <QCoreApplication>

#include <new>

namespace ws {
namespace {
struct Failure {
    Q_DECLARE_TR_FUNCTIONS(Failure)
};
} // namespace

void explainFailure(const std::exception_ptr& failure, const std::function<void(const Refusal&)>& use)
{
    try {
        std::rethrow_exception(failure);
    } catch (const Refusal& refusal) {
        use(refusal);
    } catch (const std::bad_alloc&) {
        use(Refusal(Failure::tr("There is not enough memory for this.")));
    } catch (const std::exception& other) {
        use(Refusal(Failure::tr("Something went wrong: %1.").arg(QString::fromLocal8Bit(other.what()))));
    } catch (...) {
        use(Refusal(Failure::tr("Something went wrong.")));
    }
}

QString messageOf(const std::exception_ptr& failure)
{
    QString message;
    explainFailure(failure, [&](const Refusal& refusal) { message = refusal.message(); });
    return message;
}

} // namespace ws
