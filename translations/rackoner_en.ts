<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Text</name>
    <message numerus="yes">
        <source>A horizon under %n month(s) leans to the cloud.</source>
        <translation>
            <numerusform>A horizon under %n month leans to the cloud.</numerusform>
            <numerusform>A horizon under %n months leans to the cloud.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Demand is %1 on average and %2 at peak, for %3 a month. The horizon is %n month(s).</source>
        <translation>
            <numerusform>Demand is %1 on average and %2 at peak, for %3 a month. The horizon is %n month.</numerusform>
            <numerusform>Demand is %1 on average and %2 at peak, for %3 a month. The horizon is %n months.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n workload(s)</source>
        <translation>
            <numerusform>%n workload</numerusform>
            <numerusform>%n workloads</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Until the signed move is made, some work fails the requirements for %n more month(s).</source>
        <translation>
            <numerusform>Until the signed move is made, some work fails the requirements for %n more month.</numerusform>
            <numerusform>Until the signed move is made, some work fails the requirements for %n more months.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Today’s option fails the requirements, and the move takes %n month(s).</source>
        <translation>
            <numerusform>Today’s option fails the requirements, and the move takes %n month.</numerusform>
            <numerusform>Today’s option fails the requirements, and the move takes %n months.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The term runs %n month(s) past the end of the work, and is counted in full.</source>
        <translation>
            <numerusform>The term runs %n month past the end of the work, and is counted in full.</numerusform>
            <numerusform>The term runs %n months past the end of the work, and is counted in full.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more key(s) changed nothing.</source>
        <translation>
            <numerusform>%n more key changed nothing.</numerusform>
            <numerusform>%n more keys changed nothing.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Paid after %n month(s)</source>
        <translation>
            <numerusform>Paid after %n month</numerusform>
            <numerusform>Paid after %n months</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 · Paid after %n month(s)</source>
        <translation>
            <numerusform>%1 · Paid after %n month</numerusform>
            <numerusform>%1 · Paid after %n months</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep today’s %1 for the %n month(s) that are left</source>
        <translation>
            <numerusform>Keep today’s %1 for the %n month that are left</numerusform>
            <numerusform>Keep today’s %1 for the %n months that are left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %n month(s)</source>
        <translation>
            <numerusform>%1, %n month</numerusform>
            <numerusform>%1, %n months</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n year(s): %1</source>
        <translation>
            <numerusform>%n year: %1</numerusform>
            <numerusform>%n years: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n option(s), there can be from 1 to %1 trials.</source>
        <translation>
            <numerusform>With %n option, there can be from 1 to %1 trials.</numerusform>
            <numerusform>With %n options, there can be from 1 to %1 trials.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>We priced the same useful work on %n option(s), and none is excluded.</source>
        <translation>
            <numerusform>We priced the same useful work on %n option, and none is excluded.</numerusform>
            <numerusform>We priced the same useful work on %n options, and none is excluded.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>We priced the same useful work on %n option(s), and the requirements exclude %1.</source>
        <translation>
            <numerusform>We priced the same useful work on %n option, and the requirements exclude %1.</numerusform>
            <numerusform>We priced the same useful work on %n options, and the requirements exclude %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n month(s), discounted at %1</source>
        <translation>
            <numerusform>%n month, discounted at %1</numerusform>
            <numerusform>%n months, discounted at %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n general input(s)</source>
        <translation>
            <numerusform>%n general input</numerusform>
            <numerusform>%n general inputs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n input(s) of %1</source>
        <translation>
            <numerusform>%n input of %1</numerusform>
            <numerusform>%n inputs of %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n more</source>
        <translation>
            <numerusform>%1, and %n more</numerusform>
            <numerusform>%1, and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A scenario holds at most %n what-if(s). Remove one first.</source>
        <translation>
            <numerusform>A scenario holds at most %n what-if. Remove one first.</numerusform>
            <numerusform>A scenario holds at most %n what-ifs. Remove one first.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>P10, P50 and P90 after %n month(s)</source>
        <translation>
            <numerusform>P10, P50 and P90 after %n month</numerusform>
            <numerusform>P10, P50 and P90 after %n months</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing was printed, since the report has only %n page(s).</source>
        <translation>
            <numerusform>Nothing was printed, since the report has only %n page.</numerusform>
            <numerusform>Nothing was printed, since the report has only %n pages.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>We also looked at %n other case(s), with every option sized afresh.</source>
        <translation>
            <numerusform>We also looked at %n other case, with every option sized afresh.</numerusform>
            <numerusform>We also looked at %n other cases, with every option sized afresh.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) that the verdict does not feel</source>
        <translation>
            <numerusform>%n change that the verdict does not feel</numerusform>
            <numerusform>%n changes that the verdict does not feel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cash over %n month(s), not discounted. GPUs include idle capacity and spares. The rest is compliance, today’s bill until cutover, leaving and credits.</source>
        <translation>
            <numerusform>Cash over %n month, not discounted. GPUs include idle capacity and spares. The rest is compliance, today’s bill until cutover, leaving and credits.</numerusform>
            <numerusform>Cash over %n months, not discounted. GPUs include idle capacity and spares. The rest is compliance, today’s bill until cutover, leaving and credits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Sign %1 in %2: waiting %n month(s) saves %3.</source>
        <translation>
            <numerusform>Sign %1 in %2: waiting %n month saves %3.</numerusform>
            <numerusform>Sign %1 in %2: waiting %n months saves %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waiting beats this: signing %1 after %n month(s) would cost %2 less.</source>
        <translation>
            <numerusform>Waiting beats this: signing %1 after %n month would cost %2 less.</numerusform>
            <numerusform>Waiting beats this: signing %1 after %n months would cost %2 less.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n price(s) are outliers. Check them before use.</source>
        <translation>
            <numerusform>%n price is an outlier. Check it before use.</numerusform>
            <numerusform>%n prices are outliers. Check them before use.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Measured: %1, %n day(s)</source>
        <translation>
            <numerusform>Measured: %1, %n day</numerusform>
            <numerusform>Measured: %1, %n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The scenario keeps %n other workload(s), on top of this demand.</source>
        <translation>
            <numerusform>The scenario keeps %n other workload, on top of this demand.</numerusform>
            <numerusform>The scenario keeps %n other workloads, on top of this demand.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No GPUs were found in %Ln row(s).</source>
        <translation>
            <numerusform>No GPUs were found in %Ln row.</numerusform>
            <numerusform>No GPUs were found in %Ln rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) with a fault were left out, so the figures may be too low. The first: %1</source>
        <translation>
            <numerusform>%Ln row with a fault was left out, so the figures may be too low. %1</numerusform>
            <numerusform>%Ln rows with a fault were left out, so the figures may be too low. The first: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The files overlap: %Ln row(s) that an earlier file also holds were not counted again. They can be added instead.</source>
        <translation>
            <numerusform>The files overlap: %Ln row that an earlier file also holds was not counted again. It can be added instead.</numerusform>
            <numerusform>The files overlap: %Ln rows that an earlier file also holds were not counted again. They can be added instead.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The times run from %1 to %2, which is more than the limit of %n year(s). Some of them are probably wrong.</source>
        <translation>
            <numerusform>The times run from %1 to %2, which is more than the limit of %n year. Some of them are probably wrong.</numerusform>
            <numerusform>The times run from %1 to %2, which is more than the limit of %n years. Some of them are probably wrong.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) were read.</source>
        <translation>
            <numerusform>%Ln row was read.</numerusform>
            <numerusform>%Ln rows were read.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n price(s) were not stored, since the catalog has later ones, or ones that you edited.</source>
        <translation>
            <numerusform>%n price was not stored, since the catalog has a later one, or one that you edited.</numerusform>
            <numerusform>%n prices were not stored, since the catalog has later ones, or ones that you edited.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A node whose GPUs are not given was taken to have %n.</source>
        <translation>
            <numerusform>A node whose GPUs are not given was taken to have %n.</numerusform>
            <numerusform>A node whose GPUs are not given was taken to have %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln sample(s) repeat a time, as with shared GPUs, overlapping exports or a clock that is set back. The highest value of each time counts.</source>
        <translation>
            <numerusform>%Ln sample repeats a time, as with shared GPUs, overlapping exports or a clock that is set back. The highest value of each time counts.</numerusform>
            <numerusform>%Ln samples repeat a time, as with shared GPUs, overlapping exports or a clock that is set back. The highest value of each time counts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %Ln row(s), a job’s name or comment holds the delimiter. Their other columns were put back in place.</source>
        <translation>
            <numerusform>In %Ln row, a job’s name or comment holds the delimiter. Its other columns were put back in place.</numerusform>
            <numerusform>In %Ln rows, a job’s name or comment holds the delimiter. Their other columns were put back in place.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) with the id and the start of another were not counted again.</source>
        <translation>
            <numerusform>%Ln row with the id and the start of another was not counted again.</numerusform>
            <numerusform>%Ln rows with the id and the start of another were not counted again.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) were passed over. The first: %1</source>
        <translation>
            <numerusform>%n file was passed over. %1</numerusform>
            <numerusform>%n files were passed over. The first: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is packed more than %n time(s) over. Unpack it first.</source>
        <translation>
            <numerusform>It is packed more than %n time over. Unpack it first.</numerusform>
            <numerusform>It is packed more than %n times over. Unpack it first.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) with no end, duration or amount were left out, so the figures may be too low.</source>
        <translation>
            <numerusform>%Ln row with no end, duration or amount was left out, so the figures may be too low.</numerusform>
            <numerusform>%Ln rows with no end, duration or amount were left out, so the figures may be too low.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each of the %n busy column(s) counts as one GPU.</source>
        <translation>
            <numerusform>Each of the %n busy column counts as one GPU.</numerusform>
            <numerusform>Each of the %n busy columns counts as one GPU.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>By its term, the hardware is %n month(s) old, which sets its resale value.</source>
        <translation>
            <numerusform>By its term, the hardware is %n month old, which sets its resale value.</numerusform>
            <numerusform>By its term, the hardware is %n months old, which sets its resale value.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Over %n month(s), compliance at “%1” costs %2 more than at “%3”.</source>
        <translation>
            <numerusform>Over %n month, compliance at “%1” costs %2 more than at “%3”.</numerusform>
            <numerusform>Over %n months, compliance at “%1” costs %2 more than at “%3”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Over %n month(s), compliance at “%1” costs %2 more than at “%3”, and %4 more than none.</source>
        <translation>
            <numerusform>Over %n month, compliance at “%1” costs %2 more than at “%3”, and %4 more than none.</numerusform>
            <numerusform>Over %n months, compliance at “%1” costs %2 more than at “%3”, and %4 more than none.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Staying put includes buying today’s GPUs again after %n month(s), for %1.</source>
        <translation>
            <numerusform>Staying put includes buying today’s GPUs again after %n month, for %1.</numerusform>
            <numerusform>Staying put includes buying today’s GPUs again after %n months, for %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more change(s) would apply to an option or a workload that is not here.</source>
        <translation>
            <numerusform>One more change would apply to an option or a workload that is not here.</numerusform>
            <numerusform>%n more changes would apply to an option or a workload that is not here.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It orders nothing more for the last %n month(s), since paying by the hour is cheaper then.</source>
        <translation>
            <numerusform>It orders nothing more for the last month, since paying by the hour is cheaper then.</numerusform>
            <numerusform>It orders nothing more for the last %n months, since paying by the hour is cheaper then.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first month can move forward by at most %n month(s) at a time.</source>
        <translation>
            <numerusform>The first month can move forward by at most %n month at a time.</numerusform>
            <numerusform>The first month can move forward by at most %n months at a time.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No work runs within the horizon of %n month(s). Look further ahead, or change the dates.</source>
        <translation>
            <numerusform>No work runs within the horizon of %n month. Look further ahead, or change the dates.</numerusform>
            <numerusform>No work runs within the horizon of %n months. Look further ahead, or change the dates.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n month(s) have passed: holdings and credits have run down, and the forecasts have moved on.</source>
        <translation>
            <numerusform>%n month has passed: holdings and credits have run down, and the forecasts have moved on.</numerusform>
            <numerusform>%n months have passed: holdings and credits have run down, and the forecasts have moved on.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 a month for %n month(s)</source>
        <translation>
            <numerusform>%1 a month for %n month</numerusform>
            <numerusform>%1 a month for %n months</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>By a table of %n month(s)</source>
        <translation>
            <numerusform>By a table of %n month</numerusform>
            <numerusform>By a table of %n months</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 for %n month(s) come to %2 for each GPU-hour that is delivered.</source>
        <translation>
            <numerusform>%1 for %n month come to %2 for each GPU-hour that is delivered.</numerusform>
            <numerusform>%1 for %n months come to %2 for each GPU-hour that is delivered.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Staying put includes buying %1 again after %n month(s).</source>
        <translation>
            <numerusform>Staying put includes buying %1 again after %n month.</numerusform>
            <numerusform>Staying put includes buying %1 again after %n months.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Buy %1 to keep for %n month(s) from %2</source>
        <translation>
            <numerusform>Buy %1 to keep for %n month from %2</numerusform>
            <numerusform>Buy %1 to keep for %n months from %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Commit to %1 at %2 for %n month(s) from %3</source>
        <translation>
            <numerusform>Commit to %1 at %2 for %n month from %3</numerusform>
            <numerusform>Commit to %1 at %2 for %n months from %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lease %1 from %2 for %n month(s) from %3</source>
        <translation>
            <numerusform>Lease %1 from %2 for %n month from %3</numerusform>
            <numerusform>Lease %1 from %2 for %n months from %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lease %1 (%2) for %n month(s) from %3</source>
        <translation>
            <numerusform>Lease %1 (%2) for %n month from %3</numerusform>
            <numerusform>Lease %1 (%2) for %n months from %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is signed sooner than preparation and hiring allow, which is after %n month(s).</source>
        <translation>
            <numerusform>%1 is signed sooner than preparation and hiring allow, which is after %n month.</numerusform>
            <numerusform>%1 is signed sooner than preparation and hiring allow, which is after %n months.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The hardware can be up to %n month(s) old.</source>
        <translation>
            <numerusform>The hardware can be up to %n month old.</numerusform>
            <numerusform>The hardware can be up to %n months old.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Renew %1 (%2) for %n month(s) from %3</source>
        <translation>
            <numerusform>Renew %1 (%2) for %n month from %3</numerusform>
            <numerusform>Renew %1 (%2) for %n months from %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is in use today: %2 at %3, with %n month(s) left.</source>
        <translation>
            <numerusform>%1 is in use today: %2 at %3, with %n month left.</numerusform>
            <numerusform>%1 is in use today: %2 at %3, with %n months left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n column(s) were ignored: %1</source>
        <translation>
            <numerusform>%n column was ignored: %1</numerusform>
            <numerusform>%n columns were ignored: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of the workbook’s %n sheet(s), these were read: %1.</source>
        <translation>
            <numerusform>The workbook’s %n sheet was read: %1.</numerusform>
            <numerusform>Of the workbook’s %n sheets, these were read: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) with no start and no submission were already running when the log began, and count from there.</source>
        <translation>
            <numerusform>%Ln job with no start and no submission was already running when the log began, and counts from there.</numerusform>
            <numerusform>%Ln jobs with no start and no submission were already running when the log began, and count from there.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) ran on gres/shard or gres/mps, and were left out. The log does not say how much of a GPU those are.</source>
        <translation>
            <numerusform>%Ln job ran on gres/shard or gres/mps, and was left out. The log does not say how much of a GPU that is.</numerusform>
            <numerusform>%Ln jobs ran on gres/shard or gres/mps, and were left out. The log does not say how much of a GPU those are.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) with an end but no start were left out, as jobs that never ran. If they were already running when the log began, fill in its beginning as their start.</source>
        <translation>
            <numerusform>%Ln row with an end but no start was left out, as a job that never ran. If it was already running when the log began, fill in the log’s beginning as its start.</numerusform>
            <numerusform>%Ln rows with an end but no start were left out, as jobs that never ran. If they were already running when the log began, fill in its beginning as their start.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Sums are in %1 over %n month(s), and follow the Inputs sheet. The sizes, the dates and which plans are excluded are fixed, as of the export.</source>
        <translation>
            <numerusform>Sums are in %1 over %n month, and follow the Inputs sheet. The sizes, the dates and which plans are excluded are fixed, as of the export.</numerusform>
            <numerusform>Sums are in %1 over %n months, and follow the Inputs sheet. The sizes, the dates and which plans are excluded are fixed, as of the export.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The least runway of %n month(s) reaches past the horizon. Look at least as far ahead.</source>
        <translation>
            <numerusform>The least runway of %n month reaches past the horizon. Look at least as far ahead.</numerusform>
            <numerusform>The least runway of %n months reaches past the horizon. Look at least as far ahead.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Borrow %1 at %2, and repay %3 a month for %n month(s).</source>
        <translation>
            <numerusform>Borrow %1 at %2, and repay %3 a month for %n month.</numerusform>
            <numerusform>Borrow %1 at %2, and repay %3 a month for %n months.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Prices for a term of %n month(s)</source>
        <translation>
            <numerusform>Prices for a term of %n month</numerusform>
            <numerusform>Prices for a term of %n months</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>None of its %Ln row(s) has a GPU or a model with a price.</source>
        <translation>
            <numerusform>None of its %Ln row has a GPU or a model with a price.</numerusform>
            <numerusform>None of its %Ln rows has a GPU or a model with a price.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>We would like to take %1 for %n month(s) from %3, at %2.</source>
        <translation>
            <numerusform>We would like to take %1 for %n month from %3, at %2.</numerusform>
            <numerusform>We would like to take %1 for %n months from %3, at %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A term of %n month(s)</source>
        <translation>
            <numerusform>A term of %n month</numerusform>
            <numerusform>A term of %n months</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %1 of the GPUs for the first %n month(s)</source>
        <translation>
            <numerusform>Only %1 of the GPUs for the first %n month</numerusform>
            <numerusform>Only %1 of the GPUs for the first %n months</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n engineer(s)</source>
        <translation>
            <numerusform>about %n engineer</numerusform>
            <numerusform>about %n engineers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n month(s), discounted
As planned: %1</source>
        <translation>
            <numerusform>%n month, discounted
As planned: %1</numerusform>
            <numerusform>%n months, discounted
As planned: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %n more workload(s).</source>
        <translation>
            <numerusform>There is %n more workload.</numerusform>
            <numerusform>There are %n more workloads.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Sum not to exceed: %1 in the first %n month(s), which is %2 for all costs plus a contingency of %3.</source>
        <translation>
            <numerusform>Sum not to exceed: %1 in the first %n month, which is %2 for all costs plus a contingency of %3.</numerusform>
            <numerusform>Sum not to exceed: %1 in the first %n months, which is %2 for all costs plus a contingency of %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>We review this decision within %n month(s).</source>
        <translation>
            <numerusform>We review this decision within %n month.</numerusform>
            <numerusform>We review this decision within %n months.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The hardware has %n month(s) of service left at the horizon, and is valued as if it stays in use.</source>
        <translation>
            <numerusform>The hardware has %n month of service left at the horizon, and is valued as if it stays in use.</numerusform>
            <numerusform>The hardware has %n months of service left at the horizon, and is valued as if it stays in use.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The contract runs %n month(s) longer than this plan. If the GPUs are not needed then, it costs %1 more.</source>
        <translation>
            <numerusform>The contract runs %n month longer than this plan. If the GPUs are not needed then, it costs %1 more.</numerusform>
            <numerusform>The contract runs %n months longer than this plan. If the GPUs are not needed then, it costs %1 more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 after %n month(s)</source>
        <translation>
            <numerusform>%1 after %n month</numerusform>
            <numerusform>%1 after %n months</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rackoner::CatalogView</name>
    <message numerus="yes">
        <source>%n price(s). An option made from one also gets estimates for storage, staff and reliability, each with its source.</source>
        <translation>
            <numerusform>%n price. An option made from one also gets estimates for storage, staff and reliability, each with its source.</numerusform>
            <numerusform>%n prices. An option made from one also gets estimates for storage, staff and reliability, each with its source.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rackoner::ChartCard</name>
    <message numerus="yes">
        <source>%1 of %n option(s)</source>
        <translation>
            <numerusform>%1 of %n option</numerusform>
            <numerusform>%1 of %n options</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rackoner::FileActions</name>
    <message numerus="yes">
        <source>%n key(s) in this file seem to be misspelt.</source>
        <translation>
            <numerusform>A key in this file seems to be misspelt.</numerusform>
            <numerusform>%n keys in this file seem to be misspelt.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rackoner::ImportDialog</name>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n file</numerusform>
            <numerusform>%n files</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rackoner::JobView</name>
    <message numerus="yes">
        <source>About %n second(s) left</source>
        <translation>
            <numerusform>About %n second left</numerusform>
            <numerusform>About %n seconds left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>About %n minute(s) left</source>
        <translation>
            <numerusform>About %n minute left</numerusform>
            <numerusform>About %n minutes left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rackoner::LibraryDialog</name>
    <message numerus="yes">
        <source>%n difference(s)</source>
        <translation>
            <numerusform>%n difference</numerusform>
            <numerusform>%n differences</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rackoner::MatrixCard</name>
    <message numerus="yes">
        <source>Show all %n rule(s)</source>
        <translation>
            <numerusform>Show all %n rule</numerusform>
            <numerusform>Show all %n rules</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rackoner::QuestionsView</name>
    <message numerus="yes">
        <source>%n open question(s)</source>
        <translation>
            <numerusform>%n open question</numerusform>
            <numerusform>%n open questions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rackoner::QuotesView</name>
    <message numerus="yes">
        <source>Showing %1 of %n option(s)</source>
        <translation>
            <numerusform>Showing %1 of %n option</numerusform>
            <numerusform>Showing %1 of %n options</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 to ask, %n warning(s)</source>
        <translation>
            <numerusform>%1 to ask, %n warning</numerusform>
            <numerusform>%1 to ask, %n warnings</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rackoner::RefreshView</name>
    <message numerus="yes">
        <source>If it is kept for %n year(s)</source>
        <translation>
            <numerusform>If it is kept for %n year</numerusform>
            <numerusform>If it is kept for %n years</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keeping it for %n year(s) costs least: %1</source>
        <translation>
            <numerusform>Keeping it for %n year costs least: %1</numerusform>
            <numerusform>Keeping it for %n years costs least: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep it for %n year(s)</source>
        <translation>
            <numerusform>Keep it for %n year</numerusform>
            <numerusform>Keep it for %n years</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rackoner::ReportDialog</name>
    <message numerus="yes">
        <source>%n page(s). These settings are saved with the scenario.</source>
        <translation>
            <numerusform>%n page. These settings are saved with the scenario.</numerusform>
            <numerusform>%n pages. These settings are saved with the scenario.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rackoner::SelectionForm</name>
    <message numerus="yes">
        <source>%n chosen</source>
        <translation>
            <numerusform>%n chosen</numerusform>
            <numerusform>%n chosen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rackoner::StartDialog</name>
    <message numerus="yes">
        <source>It compares %n option(s), on list prices and estimates that you can then replace with your own.</source>
        <translation>
            <numerusform>It compares %n option, on list prices and estimates that you can then replace with your own.</numerusform>
            <numerusform>It compares %n options, on list prices and estimates that you can then replace with your own.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rackoner::VerdictNotes</name>
    <message numerus="yes">
        <source>%n note(s) to read before acting</source>
        <translation>
            <numerusform>%n note to read before acting</numerusform>
            <numerusform>%n notes to read before acting</numerusform>
        </translation>
    </message>
</context>
</TS>
