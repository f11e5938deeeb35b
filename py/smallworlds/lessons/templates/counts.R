successes <- {{successes}}
failures <- {{failures}}
