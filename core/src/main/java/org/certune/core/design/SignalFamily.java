package org.certune.core.design;

import java.util.List;
import org.certune.core.ExtensionPoint;
import org.certune.core.Interval;

/** A kind of input signal. */
@ExtensionPoint(name = "signal family", provider = SignalFamilyProvider.class)
public interface SignalFamily {
    /** The least and greatest value of each input, between which the binary signals for comparison switch. */
    List<Interval> ranges(List<String> inputs);

    /**
     * The sets of signals to search, usually one; the host keeps the most promising. Throws
     * {@link org.certune.core.InputException} where the options do not fit the request.
     */
    List<SignalSpace> spaces(SignalRequest request);
}
