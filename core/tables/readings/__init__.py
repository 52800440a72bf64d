"""From cells to the one reading that they allow.

Each step takes a `Draft`, and gives its choice with one more thing settled; or it asks, with every
answer that fits. The first rows settle the `truth` and the `groups` of predictions. Then all `rows`
are gathered, and settle the `scales` and the `meanings`.
"""
