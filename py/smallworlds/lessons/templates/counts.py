successes, failures = {{successes}}, {{failures}}
