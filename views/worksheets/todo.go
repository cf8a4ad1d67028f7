package worksheets

import "context"

// ctx stands in wherever the request's own is not passed down yet.
var ctx = context.Background()
